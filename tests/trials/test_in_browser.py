from playwright.sync_api import expect


def test_a_trials_page_follows_its_job_by_the_stream(open_page):
    page = open_page("/warbands/new/")
    page.get_by_label("The Brass Garrison").check()
    page.get_by_role("button", name="Create the warband").click()
    page.locator("a[href*='/trials/']").first.click()
    page.get_by_role("button", name="Start the trial").click()
    progress = page.locator("#under-way b").first
    expect(progress).to_contain_text("Games played", timeout=60_000)
    expect(progress).not_to_have_text(progress.inner_text(), timeout=60_000)
    page.locator("#stop").click()
    expect(page.locator("#cut-short")).to_be_visible()

import re

from campaigns.models import Campaign


def test_a_founder_and_a_guest_give_their_names_and_the_invitation_has_a_preview(
    owner, as_owner, client
):
    page = as_owner.get("/campaigns/new/")
    assert 'name="nickname"' in page.text
    usual = {one.name: one.value() for one in page.context["form"] if one.value() is not None}
    as_owner.post("/campaigns/new/", usual | {"name": "Frost & <Fire>", "nickname": "Vera"})
    campaign = Campaign.objects.get()
    assert campaign.founder.nickname == "Vera"

    link = f"/campaigns/invitation/{campaign.invitation}/?lang=ru"
    page = client.get(link)
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page.text))
    assert tags["title"] == "Frost &amp; &lt;Fire&gt;"
    assert tags["description"].startswith("Вас приглашают сыграть")
    assert "noindex" in page.text
    warband = next(iter(page.context["form"].rosters))
    client.post(link, {"warband": warband, "nickname": "Gleb"})
    assert "Gleb" in as_owner.get(campaign.get_absolute_url()).text
    assert client.get(link).url == campaign.get_absolute_url()

"""A player who goes by the buttons that the battle page offers, with app dice."""

import re
from html import unescape


def next_move(page, look, random):
    """The fields of his next POST, or None if it is not his move.

    `look(link)` taps a fighter and returns the page that answers.
    """
    answers, closing = offered(page, "begin", "choose", "covered"), offered(page, "fight", "end")
    if 'id="end-early"' in page:  # He need not be asked whether he means it.
        closing = ["end"]
    if not (answers or closing):
        return None
    command, shown = (answers or closing)[0], page
    if not answers and 'class="idle"' in page and (free := free_fighters(page)):
        shown = look(unescape(random.choice(free)))
        orders = offered(shown, "stand", "reload")
        if not orders and (targets := re.findall(r'in-sights" [^>]*href="([^"]+)"', shown)):
            shown = look(unescape(random.choice(targets)))
            charges = offered(shown, "charge", "fall_short")
            orders = offered(shown, "shoot") or random.sample(charges, len(charges))
        command = orders[0] if orders else command
    fields = {"do": command, "step": re.search(r'name="step" value="(\d+)"', page)[1]}
    if bands := re.findall(r'name="distance" value="([^"]+)"', shown):
        fields["distance"] = random.choice(bands)
    return fields


def is_over(page):
    return 'class="verdict"' in page


def offered(page, *verbs):
    buttons = re.findall(r'name="do" value="(([a-z_]+)[^"]*)"(?! disabled)', page)
    return [command for command, verb in buttons if verb in verbs]


def free_fighters(page):
    acting = re.search(r'<section class="ranks side-. acting">.*?</section>', page)[0]
    return re.findall(r'<a class="unit  " [^>]*href="([^"]+)">(?:(?!#swords).)*?</a>', acting)

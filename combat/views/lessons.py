"""The list of lessons, which also starts one."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.guests import user_for_write
from accounts.throttle import throttled
from arsenal.lessons import lessons
from combat.starting.lessons import first_not_in, lessons_won, start_lesson
from web.forms import form_page


@form_page
@throttled("battles")
def lessons_page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        if not (lesson := lessons().get(request.POST.get("lesson", ""))):
            raise Http404
        return redirect(start_lesson(user_for_write(request), lesson))
    won = lessons_won(request.user)
    context = {"lessons": lessons().values(), "won": won, "next": first_not_in(won)}
    return render(request, "combat/lessons/list.html", context)

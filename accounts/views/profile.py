"""Looking after one's own account."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.carrying import carry_link
from accounts.forms import EmailForm, OwnPasswordForm
from accounts.models import User
from accounts.names import clean_nickname, rename
from accounts.throttle import throttled
from accounts.views.entry import sign_out
from web.forms import form_page, posted
from web.refusals import Refused


@form_page
@login_required
@throttled("sign_in")
def profile(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, pk=request.user.pk)
    is_posted = request.method == "POST" and not user.is_guest
    form = EmailForm(user, request.POST if is_posted else None, initial={"email": user.email})
    if form.is_valid():
        form.save()
        messages.success(request, gettext("Your email is saved."))
        return redirect("accounts:profile")
    context = {"form": form, "carry_link": carry_link(request, user)}
    return render(request, "accounts/profile.html", context)


@require_POST
@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, pk=request.user.pk)
    try:
        rename(user, clean_nickname(request.POST.get("nickname", "")))
        messages.success(
            request, gettext("Others see you as %(name)s.") % {"name": user.public_name}
        )
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("accounts:profile")


@form_page
@login_required
@throttled("sign_in")
def delete(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, pk=request.user.pk)
    form = OwnPasswordForm(user, posted(request))
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    user.delete()
    messages.success(request, gettext("Your account is deleted."))
    return sign_out(request)

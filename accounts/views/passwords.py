"""Changing a password, and resetting one by email."""

from django.conf import settings
from django.contrib.auth import views as auth
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from accounts.forms import ChangePasswordForm, NewPasswordForm
from accounts.guests import BACKEND, merges_guest
from accounts.throttle import throttled
from web.forms import form_page

CHANGED = _("Your password is changed. If you had notices on a device, turn them on again.")


class ChangePassword(SuccessMessageMixin[ChangePasswordForm], auth.PasswordChangeView):
    template_name = "accounts/change_password.html"
    form_class = ChangePasswordForm
    success_url = reverse_lazy("accounts:profile")
    success_message = CHANGED


class ChoosePassword(SuccessMessageMixin[NewPasswordForm], auth.PasswordResetConfirmView):
    template_name = "accounts/choose_password.html"
    form_class = NewPasswordForm
    post_reset_login = True
    post_reset_login_backend = BACKEND
    success_url = reverse_lazy("accounts:profile")
    success_message = CHANGED


class MailResetLink(auth.PasswordResetView):
    template_name = "accounts/reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_letter.txt"
    success_url = reverse_lazy("accounts:reset_sent")


change = throttled("sign_in")(ChangePassword.as_view())
choose = merges_guest(ChoosePassword.as_view())
reset_sent = auth.PasswordResetDoneView.as_view(template_name="accounts/reset_sent.html")


@form_page
@throttled("password_reset")
def reset(request: HttpRequest) -> HttpResponseBase:
    if not settings.EMAIL_HOST:
        return render(request, "accounts/reset_without_mail.html")
    return MailResetLink.as_view()(request)

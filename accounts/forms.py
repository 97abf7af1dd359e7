from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts.models import User

NAME_LENGTH = 30


def email_field() -> forms.EmailField:
    return forms.EmailField(
        label=_("Email (optional)"),
        help_text=_("For resetting a forgotten password, and for notices if you ask."),
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class ShortPasswordAdvice(forms.BaseForm):
    """One sentence in place of Django's list of four rules, which is too long for a phone."""

    password_fields = ("password1", "password2")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        first, again = (self.fields[name] for name in self.password_fields)
        first.help_text = _("At least 8 characters, not only digits, and unlike your name.")
        again.label, again.help_text = _("The same password again"), ""

    def validate_password_for_user(self, user: User, password_field_name: str = "") -> None:
        name = self.password_fields[0]
        try:
            if password := self.cleaned_data.get(name):
                validate_password(password, user)
        except forms.ValidationError:
            self.add_error(name, _("That password is too easy to guess."))


class SignUpForm(ShortPasswordAdvice, auth.BaseUserCreationForm[User]):
    """Makes an account, out of the guest if one is given as `instance`."""

    username = auth.UsernameField(
        label=_("Player name"),
        help_text=_("Letters in any alphabet, digits and . - _ with no spaces."),
        max_length=NAME_LENGTH,
    )
    email = email_field()
    field_order = ["username", "password1", "password2", "email"]

    class Meta:
        model = User
        fields = ["username", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.clear()  # A guest's made-up name is no suggestion.
        self.instance.is_guest, self.instance.carry_token = False, None


class SignInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Check both and try again."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Player name")


class OwnPasswordForm(forms.Form):
    """Proof that the user is at the keyboard, and not whoever found him signed in."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(OwnPasswordForm):
    """Whoever sets the email can reset the password."""

    email = email_field()
    field_order = ["email", "password"]

    def save(self) -> None:
        self.user.email = User.objects.normalize_email(self.cleaned_data["email"])
        self.user.save(update_fields=["email"])


# SetPasswordForm is generic only in the stubs.
class NewPasswordForm(ShortPasswordAdvice, auth.SetPasswordForm):  # type: ignore[type-arg]
    password_fields = ("new_password1", "new_password2")

    def save(self, commit: bool = True) -> Any:
        self.user.end_push()
        return super().save(commit)


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    pass

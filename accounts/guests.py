"""Playing without an account."""

from django.contrib.auth import login
from django.http import HttpRequest

from accounts.models import User
from accounts.throttle import spend
from web.tokens import new_token


def user_for_write(request: HttpRequest) -> User:
    """The signed-in user, or a new guest: nobody is stored until he makes something."""
    if isinstance(request.user, User):
        return request.user
    spend(request, "guests")
    guest = User.objects.create_user(f"guest-{new_token()}", is_guest=True)
    login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    return guest

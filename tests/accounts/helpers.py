from django.contrib.auth import get_user

from tests.conftest import PASSWORD


def sign_up(client, name="Осип", path="/accounts/sign-up/", **fields):
    return client.post(
        path, {"username": name, "password1": PASSWORD, "password2": PASSWORD} | fields
    )


def sign_in(client, name="owner", password=PASSWORD, path="/accounts/sign-in/", **extra):
    return client.post(path, {"username": name, "password": password}, **extra)


def name_of(client):
    """Who the client is signed in as, or "" for nobody."""
    return get_user(client).get_username()

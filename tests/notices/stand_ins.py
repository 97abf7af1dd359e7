"""A push service and a mail server on loopback, and the browsers that subscribe at the first."""

import json
import os
import ssl
import threading
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import http_ece
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_encode

HANG = None


def write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=stand-in"), timedelta(days=1)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = draft.add_extension(loopback, critical=False).sign(key, hashes.SHA256())
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    secret = key.private_bytes(pem, pkcs8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)


@dataclass
class Push:
    path: str
    headers: dict
    body: bytes


class PushService(ThreadingHTTPServer):
    """It gives the `answers` in turn, each a status and headers or HANG, and then accepts."""

    def __init__(self, certificate):
        super().__init__(("127.0.0.1", 0), _Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url, self.certificate = f"https://127.0.0.1:{self.server_port}", certificate
        self.answers, self.asked, self.accepted = [], [], []
        self.is_hanging, self.released = threading.Event(), threading.Event()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        service.asked.append(push := Push(self.path, dict(self.headers), body))
        answer = service.answers.pop(0) if service.answers else (201, {})
        if answer is HANG:
            service.is_hanging.set()
            service.released.wait(30)
            return
        status, headers = answer
        if status == 201:
            service.accepted.append(push)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Browser:
    """It decrypts with another library than the one that encrypts."""

    def __init__(self, service):
        self.service, self.path = service, f"/send/{os.urandom(8).hex()}?token=a%2Bb"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

    def subscription(self, **changes):
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        keys = {"p256dh": self.key.public_key().public_bytes(*form), "auth": self.auth}
        encoded = {name: urlsafe_base64_encode(value) for name, value in keys.items()}
        return json.dumps({"endpoint": self.service.url + self.path, "keys": encoded} | changes)

    def subscribe(self, client, **options):
        return client.post("/notices/push/", {"subscription": self.subscription()}, **options)

    @property
    def messages(self):
        bodies = [push.body for push in self.service.accepted if push.path == self.path]
        secrets = {"private_key": self.key, "auth_secret": self.auth}
        return [json.loads(http_ece.decrypt(body, **secrets)) for body in bodies]

    @property
    def titles(self):
        return [message["title"] for message in self.messages]


class Mailbox:
    """A handler for aiosmtpd. It gives the `answers` in turn, and then accepts."""

    def __init__(self):
        self.answers, self.offered, self.letters = [], [], []

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.offered.append(letter := message_from_bytes(envelope.content, policy=policy.default))
        if self.answers:
            return self.answers.pop(0)
        self.letters.append(letter)
        return "250 OK"

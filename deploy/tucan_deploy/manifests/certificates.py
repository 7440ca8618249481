"""A private certificate authority, and the servers' certificates from it."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from tucan_contracts.errors import BadRequest

AUTHORITY_DAYS, SERVER_DAYS = 3650, 825


class Pem(NamedTuple):
    certificate: bytes
    key: bytes


def authority() -> Pem:
    return _signed("TUCAN CA", None, AUTHORITY_DAYS, [])


def issue(ca: Pem, hosts: Sequence[str], peer: bool = False) -> Pem:
    """A `peer` may also be the client of another server."""
    uses = [ExtendedKeyUsageOID.SERVER_AUTH, *[ExtendedKeyUsageOID.CLIENT_AUTH] * peer]
    extensions = [x509.SubjectAlternativeName(map(_host, dict.fromkeys(hosts))), x509.ExtendedKeyUsage(uses)]
    return _signed(hosts[0], ca, SERVER_DAYS, extensions)


def _host(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(name))
    except ValueError:
        if not re.fullmatch(r"[A-Za-z0-9*][A-Za-z0-9.-]*", name):
            raise BadRequest(f"{name!r} is neither a host name nor an address.") from None
        return x509.DNSName(name)


def _signed(name: str, ca: Pem | None, days: int, extensions: Sequence[x509.ExtensionType]) -> Pem:
    key, now, root = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC), ca is None
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])
    signer = serialization.load_pem_private_key(ca.key, None) if ca else key
    assert isinstance(signer, ec.EllipticCurvePrivateKey)
    issuer = x509.load_pem_x509_certificate(ca.certificate).subject if ca else subject
    validity = now - timedelta(hours=1), now + timedelta(days=days)
    builder = x509.CertificateBuilder(issuer, subject, key.public_key(), x509.random_serial_number(), *validity)
    unused = ("content_commitment", "key_encipherment", "data_encipherment", "key_agreement", "encipher_only")
    usage = x509.KeyUsage(True, key_cert_sign=root, crl_sign=root, decipher_only=False, **dict.fromkeys(unused, False))
    identifiers = (
        x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()),
    )
    for extension in (x509.BasicConstraints(root, 0 if root else None), usage, *identifiers, *extensions):
        builder = builder.add_extension(extension, isinstance(extension, x509.BasicConstraints | x509.KeyUsage))
    pem = serialization.Encoding.PEM
    plain = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return Pem(builder.sign(signer, hashes.SHA256()).public_bytes(pem), plain)

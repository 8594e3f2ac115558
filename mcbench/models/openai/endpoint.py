"""A server's address, the credentials that are meant for it, and one POST to it under a deadline."""

import asyncio
import atexit
import io
import os
import re
import ssl
import time
from collections.abc import Mapping
from dataclasses import replace
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi

from mcbench.errors import InputError
from mcbench.models.base import ModelOptions
from mcbench.models.openai.response import Action, Outcome, failed, read_response
from mcbench.models.redaction import basic_credentials, may_be_secret, public_url, secrets_in_url, split_url
from mcbench.models.registry import OPENAI
from mcbench.threads import run_async
from mcbench.version import __version__

DEFAULT_KEY_VARIABLE = "OPENAI_API_KEY"
MAX_CONNECT_SECONDS = 30
MAX_RESPONSE_MB = 128


class Endpoint:
    """One server's URL and headers. `secrets` lists the credentials that it is sent and might echo."""

    def __init__(self, options: ModelOptions) -> None:
        address = OPENAI.url(options)
        url = split_url(address)
        if url.scheme not in ("http", "https") or not url.hostname:
            raise InputError("the base URL must start with http:// or https://, and name a host")
        host, path = url.netloc.rpartition("@")[2], url.path.rstrip("/") + "/chat/completions"
        self._url = url._replace(netloc=host, path=path, fragment="").geturl()
        self._ssl = _trusted_certificates() if url.scheme == "https" else True
        proxies = {} if proxy_bypass(host) else getproxies()
        proxy = proxies.get(url.scheme) or proxies.get("all")
        self._proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy

        is_openai = url.scheme == "https" and f".{url.hostname}".endswith(".api.openai.com")
        configured = os.environ.get(OPENAI.url_variable)
        gets_variables = is_openai or bool(configured and _origin(configured) == _origin(address))
        variable = options.api_key_env or (DEFAULT_KEY_VARIABLE if gets_variables else None)
        key = _read_key(variable, is_named=bool(options.api_key_env), is_needed=is_openai) if variable else ""
        self.has_credentials = bool(key or url.username or url.password)

        from_variables = _headers_from_variables() if gets_variables else {}
        self._headers = {
            "content-type": "application/json",
            "user-agent": f"mcbench/{__version__}",
            **from_variables,
        }
        if url.username or url.password:
            self._headers["authorization"] = f"Basic {basic_credentials(url)}"
        elif options.api_key_env or "authorization" not in from_variables:
            # Some servers that check no key still want the header.
            self._headers["authorization"] = f"Bearer {key or 'none'}"
        if not all(text.isascii() and text.isprintable() for pair in self._headers.items() for text in pair):
            raise InputError("the API key, or an OPENAI_ variable, has a character that cannot be sent")
        values = (value for name, value in from_variables.items() if may_be_secret(name, value))
        self.secrets = [key, *secrets_in_url(address), *(each.removeprefix("Bearer ") for each in values)]

    def post(self, body: bytes, timeout: float) -> Outcome:
        """Send the body. Give up after `timeout` seconds in all, even if the server keeps sending."""
        try:
            return read_response(*run_async(self._post(body, timeout)))
        except _RedirectError as error:
            return failed(
                f"the server redirects to {error}; if you trust it, use it as --base-url", Action.STOP
            )
        except _TooLongError:
            return failed(f"the response is longer than {MAX_RESPONSE_MB} MB", Action.SKIP)
        except aiohttp.ClientError as error:
            return failed(f"the connection failed: {str(error) or type(error).__name__}")
        except TimeoutError:
            late = failed(f"no whole reply within {timeout:g} s; a slow model needs a longer --timeout")
            return replace(late, timed_out=True)

    async def _post(self, body: bytes, timeout: float) -> tuple[int, bytes, float | None]:
        async with (
            asyncio.timeout(timeout),
            _session(asyncio.get_running_loop()).post(
                self._url,
                data=io.BytesIO(body),
                headers=self._headers,
                proxy=self._proxy,
                ssl=self._ssl,
                middlewares=(_keep_to_origin(),),
            ) as response,
        ):
            content = bytearray()
            async for piece in response.content.iter_any():
                content += piece
                if len(content) > MAX_RESPONSE_MB * 1_000_000:
                    raise _TooLongError
                # A server may hold the connection open after a stream's last event.
                if content[-32:].rstrip().endswith(b"\ndata: [DONE]"):
                    break
            return response.status, bytes(content), _retry_after(response.headers)


def _keep_to_origin() -> aiohttp.ClientMiddlewareType:
    """Refuse a redirect to another host, which would take the body and any secret in it there."""
    origins = set()

    async def check(
        request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        origins.add((request.url.scheme, request.url.host, request.url.port))
        if len(origins) > 1:
            raise _RedirectError(public_url(str(request.url)).removesuffix("/chat/completions"))
        return await send(request)

    return check


class _RedirectError(Exception):
    pass


class _TooLongError(Exception):
    pass


def _origin(address: str) -> tuple[str, str | None, int]:
    url = split_url(address)
    return url.scheme, url.hostname, url.port or (443 if url.scheme == "https" else 80)


def _read_key(variable: str, is_named: bool, is_needed: bool) -> str:
    key = os.environ.get(variable, "").strip()
    if not key and (is_named or is_needed):
        # Another name is not repeated, in case the key itself was given in its place.
        name = variable if variable == DEFAULT_KEY_VARIABLE else "the variable that --api-key-env names"
        other_way = (
            "leave out --api-key-env if the server needs no key"
            if is_named
            else "give a local server as --base-url"
        )
        raise InputError(f"{name} is not set; put the API key in it, or {other_way}")
    return key


def _headers_from_variables() -> dict[str, str]:
    """The headers that OpenAI's own client takes from the environment."""
    custom = [line.partition(":") for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()]
    headers = {
        "openai-organization": os.environ.get("OPENAI_ORG_ID", ""),
        "openai-project": os.environ.get("OPENAI_PROJECT_ID", ""),
    } | {name.strip().lower(): value for name, _, value in custom}
    return {name: value.strip() for name, value in headers.items() if value.strip()}


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("Retry-After-Ms", 0.001), ("Retry-After", 1)):
        if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", value := headers.get(name, "")):
            return float(value) * unit
    date = parsedate_tz(value)
    return max(0.0, mktime_tz(date) - time.time()) if date and date[0] <= 9999 else None


@cache
def _trusted_certificates() -> ssl.SSLContext:
    """Trust Mozilla's certificates too, since some Python builds find none of the system's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


@cache
def _session(loop: asyncio.AbstractEventLoop) -> aiohttp.ClientSession:
    """One pool of connections for the process. It keeps no cookies or credentials."""
    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(sock_connect=MAX_CONNECT_SECONDS),
    )
    atexit.register(lambda: asyncio.run_coroutine_threadsafe(session.close(), loop).result(timeout=5))
    return session

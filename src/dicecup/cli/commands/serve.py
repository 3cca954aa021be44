"""`dicecup serve`: the web table."""

from enum import StrEnum
from functools import partial
from ipaddress import ip_network
from typing import Annotated, Any

from typer import Option

from dicecup.cli import options
from dicecup.words import Message, Refusal, excerpt


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"


def _flag(name: str, help: str, **details: Any) -> Any:
    variable = "DICECUP_" + name.upper().replace("-", "_")
    return Option(f"--{name}", help=help, envvar=variable, show_envvar=False, **details)


def serve(
    host: Annotated[str, _flag("host", "The address to listen on.")] = "127.0.0.1",
    lan: Annotated[bool, _flag("lan", "Let phones on this network join.")] = False,
    port: Annotated[
        int | None, _flag("port", "By default the first free one from 8000.", min=0, max=65535)
    ] = None,
    database: options.Database = None,
    public_url: Annotated[
        str | None, _flag("public-url", "The address that invitations carry.", metavar="URL")
    ] = None,
    no_browser: Annotated[bool, _flag("no-browser", "Do not open the page.")] = False,
    bot_pace: Annotated[
        float, _flag("bot-pace", "Scales how long bots seem to think.", min=0, max=10)
    ] = 1.0,
    workers: Annotated[
        int, _flag("workers", "Server processes; several need PostgreSQL.", min=1, max=64)
    ] = 1,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag("trusted-proxy", "Believe its forwarded addresses. Repeatable.", metavar="ADDRESS"),
    ] = None,
    limit: Annotated[
        list[str] | None, _flag("limit", "Change a limit. Repeatable.", metavar="NAME=NUMBER")
    ] = None,
    metrics: Annotated[bool, _flag("metrics", "Serve Prometheus metrics at /metrics.")] = False,
    log_level: Annotated[LogLevel, _flag("log-level", "What to log.")] = LogLevel.warning,
    lang: Annotated[str | None, _flag("lang", "en, zh-Hans or zh-Hant.", metavar="LANG")] = None,
) -> None:
    """Run the web table.

    Each flag is also an environment variable: --public-url is DICECUP_PUBLIC_URL.

    \b
    Examples:
      dicecup serve          play in this computer's browser
      dicecup serve --lan    friends scan a QR code and play from their phones
    """
    import threading
    import webbrowser

    from dicecup.server.config import Config
    from dicecup.server.process import invitation, network, run
    from dicecup.server.process.workers import supervise
    from dicecup.server.storage.database import is_postgres, open_database
    from dicecup.service.limits import Limits
    from dicecup.text.program import program

    spoken = options.language(lang)
    database = options.database(database)
    if workers > 1 and not is_postgres(database):
        raise Refusal("workers_need_postgres")
    if public_url and not public_url.startswith(("http://", "https://")):
        raise Refusal("bad_public_url", url=excerpt(public_url))
    limits, proxies = Limits.read(limit or []), tuple(map(_proxy, trusted_proxy or ()))
    open_database(database)  # refuse a bad one before anyone is invited
    listener = network.listen("0.0.0.0" if lan and network.is_loopback(host) else host, port)
    here = network.own_url(*listener.getsockname()[:2])
    find_addresses = partial(network.addresses, *listener.getsockname()[:2])
    others = find_addresses()

    print(Message("serve.running", url=here).say(spoken))
    if public_url:
        invitation.invite(public_url, spoken)
    elif lan:
        invitation.invite_to_lan(others, spoken)
        following = (find_addresses, others, spoken)
        threading.Thread(target=invitation.follow_network, args=following, daemon=True).start()
    elif not others:
        print(Message("serve.how_to_invite", program=program()).say(spoken))
    print(Message("serve.how_to_stop").say(spoken), flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()

    lan_addresses = find_addresses if lan else None
    config = Config(
        database, public_url, lan_addresses, bot_pace, limits, proxies, metrics, workers
    )
    (supervise if workers > 1 else run.serve)(config, listener, log_level)


def _proxy(address: str) -> str:
    try:
        return str(ip_network(address, strict=False))
    except ValueError:
        raise Refusal("bad_proxy", proxy=excerpt(address)) from None

import sys
from contextlib import suppress
from typing import Annotated

import typer

from dicecup.cli.options import LangOption, language
from dicecup.words import Message, Refusal, excerpt


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="[default: the first free port from 8000]"),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="PATH_OR_URL", help="[default: a file in your data folder]"),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that invitations carry.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    bot_pace: Annotated[
        float, typer.Option(min=0, max=10, help="Scales how long bots seem to think.")
    ] = 1.0,
    lang: LangOption = None,
) -> None:
    """Run the web table.

    \b
    Examples:
      dicecup serve          play in this computer's browser
      dicecup serve --lan    friends scan a QR code and play from their phones
    """
    import threading
    import webbrowser
    from urllib.parse import urlsplit

    import segno

    from dicecup.server import network, run
    from dicecup.server.config import Config
    from dicecup.server.database import open_database
    from dicecup.text.folders import data_folder

    spoken = language(lang)

    def say(what: str, **params: str) -> None:
        print(Message(f"serve.{what}", **params).say(spoken), flush=True)

    if public_url and urlsplit(public_url).scheme not in ("http", "https"):
        raise Refusal("bad_public_url", url=excerpt(public_url))
    if lan and network.is_loopback(host):
        host = "0.0.0.0"
    database = database or str(data_folder() / "tables.sqlite3")
    open_database(database).dispose()  # refuse a bad one before anyone is invited
    listener = run.listen(host, port)
    port = listener.getsockname()[1]

    def url(address: str) -> str:
        return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"

    everywhere = host in ("0.0.0.0", "::")
    here = url("127.0.0.1" if host == "0.0.0.0" else "::1" if everywhere else host)
    lan_urls = [url(a) for a in (network.lan_addresses() if everywhere else [host])] if lan else []
    say("running", url=here)
    if invitation := public_url or next(iter(lan_urls), None):
        say("invite", url=invitation)
        segno.make_qr(invitation).terminal(compact=_can_draw_blocks(), border=2)
        if not public_url and lan_urls[1:]:
            say("other_addresses", urls=", ".join(lan_urls[1:]))
    elif lan:
        say("no_network")
    elif network.is_loopback(host):
        say("how_to_invite")
    say("how_to_stop")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
    config = Config(database, public_url, next(iter(lan_urls), None), bot_pace)
    with suppress(KeyboardInterrupt):
        run.server_for(config).run([listener])


def _can_draw_blocks() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")

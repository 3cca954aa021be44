"""Convert what older releases stored to the current format."""

from typing import Any

from dicecup.table.transitions.seating import character_called

_RENAMED_PHASES = {"reveal": "revealing", "tiebreak": "voting"}


def table(data: dict[str, Any]) -> dict[str, Any]:
    """Return a stored table of any format in the current one."""
    for step in (_from_format_1, _from_format_2)[data.get("format", 1) - 1 :]:
        data = step(data)
    return data


def _from_format_2(data: dict[str, Any]) -> dict[str, Any]:
    """Gather the bookkeeping, which format 2 spreads over the table, its seats and its phase."""
    seats, holders = [dict(seat) for seat in data["seats"]], {}
    for seat in seats:
        holder = {
            "request_until": seat.pop("asked_until", 0.0),
            "socket_until": seat.pop("socket_until", 0.0),
            "recent": seat.pop("recent", []),
        }
        if seat.get("key"):
            holders[seat["key"]] = holder
    bookkeeping = {name: data[name] for name in ("bots_due", "changed_at", "active_at")} | {
        "holders": holders,
        "bots_asked": data["phase"].get("bots_asked", False),
        "hinted": data["phase"].get("hinted", []),
    }
    return data | {"seats": seats, "bookkeeping": bookkeeping}


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    """Nest the phase's data, which format 1 keeps beside the phase's name, and add new fields."""
    return data | {
        "seats": [
            seat | {"character": seat["bot"] and character_called(seat["name"])}
            for seat in data["seats"]
        ],
        "phase": _phase(data),
        "next_id": data["next_id"] + 2,  # the two deals' ids
        "changed_at": data["active_at"],
        "watched": False,
        "nudger": None,
        "previous": None,
        "requests": [],
        "departed": [],
    }


def round_(data: dict[str, Any]) -> Any:
    """Return a stored round in the current format. In format 1 a move is a pair."""
    if "aloud" not in data:
        return data
    return data | {
        "moves": [{"seat": seat, "call": call} for seat, call in data["moves"]],
        "shouted": ("wild" if data["wild"] else "plain") if data["aloud"] else None,
    }


def _phase(data: dict[str, Any]) -> dict[str, Any]:
    if data["score"] is None:
        return {"name": "lobby"}
    deal, reveal = data["deal"], data["reveal"]
    sheet = {
        "score": data["score"],
        "resignations": data["resignations"],
        "dealt": data["score"]["rounds"] + (deal is not None),
        "last": reveal and reveal | {"deal": _deal(reveal["deal"], data["next_id"])},
        "earlier": data["highlights"],
        "date": None,
    }
    if deal is None:
        return {"name": _RENAMED_PHASES.get(data["phase"], data["phase"]), "sheet": sheet}
    phase = {"sheet": sheet, "deal": _deal(deal, data["next_id"] + 1)}
    if data["claim"]:
        return phase | {"name": "confirming", "claim": round_(data["claim"]), "entered_by": None}
    if deal["aloud"]:
        return phase | {"name": "shouting", "draft": None}
    return phase | {"name": "calling", "bots_asked": data["bots_asked"]}


def _deal(data: dict[str, Any], id_: int) -> dict[str, Any]:
    return {"id": id_, "round": round_(data["round"]), "salts": data["salts"], "redeal": False}

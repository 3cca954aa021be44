"""What can be typed at a prompt besides a call, in any of the three languages."""

import re
import unicodedata

_SPELLINGS = {
    "help": "help h ? 帮助 幫助 说明 說明",
    "rules": "rules 规则 規則",
    "score": "score scores standings 比分 排名",
    "cup": "cup look 看 看骰",
    "hint": "hint 提示",
    "why": "why 为什么 為什麼 为何 為何 点解 點解",
    "forget": "forget 忘掉 忘记 忘記",
    "quit": "quit q exit 退出",
    "resign": "resign 认输 認輸",
    "leave": "leave 离开 離開",
    "end": "end stop 结束 結束",
    "join": "join 加入",
    "bot": "bot 电脑 電腦",
    "out": "out 休息",
    "in": "in back 回来 回來",
    "start": "start 开始 開始",
    "rematch": "rematch 再来 再來",
    "review": "review 复盘 復盤 覆盤 複盤",
    "next": "next 继续 繼續",
    "nudge": "nudge 催 催一下",
    "here": "here 我在",
    "withdraw": "withdraw undo 撤回",
    "allow": "allow 允许 允許",
    "deny": "deny 拒绝 拒絕",
    "try": "try retry 重试 重試",
    "yes": "yes y yeah yep ok okay sure 是 好 要 同意",
    "no": "no n nope 不 否 不要 不同意",
}
_KEYWORDS = {word: keyword for keyword, words in _SPELLINGS.items() for word in words.split()}
_WITH_NAME = (
    *("cup", "resign", "leave", "try", "join", "bot"),
    *("out", "in", "allow", "deny", "forget"),
)
# Chinese puts no space before the name. Longer words come first: 看骰 is not 看 and a name.
_CHINESE = [word for word, kind in _KEYWORDS.items() if kind in _WITH_NAME and not word.isascii()]
_UNSPACED = re.compile(f"({'|'.join(sorted(_CHINESE, key=len, reverse=True))})([^:：]*)")
# What may follow a challenge to a bid that was made out loud.
_DETAILS = {
    **dict.fromkeys(("no wilds", "无百搭", "無百搭"), "no_wilds"),
    **dict.fromkeys(("bounce", "reverse", "反弹", "反彈"), "bounce"),
    **dict.fromkeys(("cut in", "跳开", "跳開"), "cut_in"),
}
_TRIMMINGS = "/.!?。！？"


def keyword(line: str) -> tuple[str | None, str]:
    """Return the keyword that `line` is, if any, and the name that follows it."""
    if unspaced := _UNSPACED.fullmatch(line.rstrip(_TRIMMINGS)):
        return _KEYWORDS[unspaced[1]], unspaced[2].strip()
    first, rest = [*line.split(maxsplit=1), "", ""][:2]
    word = unicodedata.normalize("NFKC", first).casefold()
    found = _KEYWORDS.get(word) or _KEYWORDS.get(word.strip(_TRIMMINGS))
    if rest and found not in _WITH_NAME:
        return None, ""
    return found, rest


def detail(text: str) -> str | None:
    """Return which detail of a shouted round `text` names, if any."""
    return _DETAILS.get(unicodedata.normalize("NFKC", text).casefold().strip(_TRIMMINGS))


def number_in(text: str) -> int:
    """Return the small number that `text` is, or else 0."""
    return int(text) if text.isdecimal() and len(text) < 7 else 0

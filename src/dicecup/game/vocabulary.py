"""The words of a typed call, each with the one-letter kind by which `reading` knows it.

Chinese is listed in simplified characters: `SIMPLIFY` maps the traditional ones onto them.
"""

SIMPLIFY = str.maketrans(
    "個箇兩倆貳參叄陸點隻顆斉齋齊轉飛開殺碼烏鴉鳥剛騙話講對麼紅認掛賭罰來囉嘍嗎別沒無準係說後盃謊衹",
    "个个两俩贰叁叁陆点只颗斋斋斋转飞开杀码乌鸦鸟刚骗话讲对么红认挂赌罚来啰喽吗别没无准系说后杯谎只",
)

_KINDS = {
    # Between the count and the face.
    "x": "x, *, ×, ✕, ✖, times, of, dice, die, dice showing, dice of, ge, 个, 颗, 粒, 只, 枚, 乘",
    # After a face.
    "p": "s, es, 点",
    # "A six", "a liar", and the ace in "three A".
    "a": "a",
    "z": "z, zhai, zai, jai, chai, turn zhai, zhuan zhai, fasting,"
    "no wilds, no wild, without wilds, 斋, 转斋, 叫斋, 斋的, 斋嘅, 摘, 栽",
    "f": "f, fei, fly, flying, break zhai, 飞, 破斋, 飞斋",
    # A challenge: by name, as an accusation of lying, or as disbelief.
    "c": "challenge, kill, split, reveal, dudo, lo dudo, kai, pi, sha,"
    "show me, show em, open up, open them, open em,"
    "开, 杀, 劈, 开杀, 跳开, 跳劈, 抢开, 开盅, 开骰, 开牌, 起骰, 揭, 揭盅",
    "l": "liar, lie, lies, lying, bluff, bluffing, bullshit, bull shit, bull, bs,"
    "you liar, you lie, youre lying, you are lying, youre bluffing, you are bluffing,"
    "youre a liar, you are a liar, your bluff, the bluff,"
    "吹牛, 骗人, 大话, 讲大话, 说谎, 撒谎, 呃人, 吹水,"
    "你吹牛, 你骗人, 你讲大话, 你说谎, 你撒谎, 你呃人, 你吹水",
    "q": "doubt, dont believe, do not believe, 不信, 不相信, 唔信, 质疑",
    # "Call" and "open" challenge, but may also lead into a bid.
    "k": "call",
    "o": "open",
    # Whom a challenge is aimed at.
    "y": "you, it, that, him, her, them, on that, on you, 你, 他, 她, 佢, 上家",
    # Before a stake, and after one.
    "b": "for, stake, stakes, stake of, 赌, 罚",
    "u": "drink, drinks, shot, shots, cup, cups, glass, glasses, sip, sips, penalty, penalties,"
    "beer, beers, 码, 杯, 杯酒, 口, 瓶",
    "e": "exact, exactly, exactly right, spot on, spoton, dead on, bang on, calza, calzo,"
    "刚好, 刚刚好, 正好, 恰好, 啱啱好, 不多不少",
    "t": "accept, accepted, accept it, take it, 接受, 接, 受, 认",
    "d": "double, doubled, double it, redouble, re double, fan pi, fanpi,"
    "反劈, 反, 反开, 反杀, 加倍, 翻倍",
    # Before a step up from the standing bid, and after one.
    "+": "+, plus, add, up, up by, raise by, raise it by, 加, 多, 加多, 再加",
    "m": "more",
    "-": "-, −, –, —, minus, negative, 负",
    # A denial: nothing with one of these is a call.
    "!": "no, not, never, dont, wont, cant, isnt, arent, aint, nope, cannot,"
    "不, 别, 没, 唔, 冇, 咪, 勿, 非, 未, 无",
    # Filler. The speaker is set apart, since "I bluff" accuses nobody.
    "i": "i, ill, id, my, 我",
    "w": "will, would, lets, my call, my call is, my bid is, the bid,"
    "bid, bids, bet, say, think, guess, go, with,"
    "open with, start with, raise, raise to, raise it to, make it, there are, there is, theres,"
    "at least, atleast, then, so, well, ok, okay, um, uh, hmm, please, now, in all, total,"
    "on the table, thats, its, im calling, just, gonna, going to, want to,"
    "叫, 喊, 嗌, 报, 猜, 估, 说, 要, 就, 那, 咁, 来, 有, 至少, 最少, 起码, 一共, 起叫, 加到,"
    "啦, 啊, 吧, 呀, 喇, 啰, 喽, 咯, 哦, 了, 咗, 嗯",
}

_FACES = (
    "ones, ace, aces, as, raven, ravens, r, rs, bird, birds, paco, pacos, 幺, 么, 乌鸦, 鸦, 鸟, ⚀",
    "twos, deuce, deuces, ⚁",
    "threes, trey, treys, ⚂",
    "fours, ⚃",
    "fives, ⚄",
    "sixes, sixs, ⚅",
    "sevens, eights, nines, tens",  # known, so that the refusal can say what is wrong
)

_COUNTS = {
    1: "an, single, a single",
    2: "pair, a pair, 俩, 一对, 孖",
    3: "triple, 仨",
    12: "dozen, a dozen",
}

_SMALL = (
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,"
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen"
)
_TENS = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"
_CHINESE_DIGITS = ("一壹", "二两贰", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖")


def _each(words: str) -> list[str]:
    return [word.strip() for word in words.split(",")]


def _numbers() -> dict[str, int]:
    """Every number up to 99 in words. Only a house rule puts more dice than that in play."""
    small = _each(_SMALL)
    numbers = {word: number for number, word in enumerate(small)}
    for tens, word in enumerate(_each(_TENS), start=2):
        numbers[word] = 10 * tens
        numbers |= {f"{word} {small[unit]}": 10 * tens + unit for unit in range(1, 10)}
    digits = {mark: n for n, marks in enumerate(_CHINESE_DIGITS, start=1) for mark in marks}
    decades = {"十": 10, "拾": 10, "廿": 20, "卅": 30}
    decades |= {f"{mark}十": 10 * n for mark, n in digits.items()}
    numbers |= {"零": 0} | digits | decades
    numbers |= {a + b: tens + unit for a, tens in decades.items() for b, unit in digits.items()}
    return numbers


def vocabulary() -> dict[str, tuple[str, int]]:
    """Each word's kind and value: "n" is a number, "N" can only be a count, "F" only a face."""
    words = {word: (kind, 1) for kind, listed in _KINDS.items() for word in _each(listed)}
    words |= {word: ("n", number) for word, number in _numbers().items()}
    words |= {word: ("N", count) for count, listed in _COUNTS.items() for word in _each(listed)}
    for face, listed in enumerate(_FACES, start=1):
        words |= dict.fromkeys(_each(listed), ("F", face))
    return words

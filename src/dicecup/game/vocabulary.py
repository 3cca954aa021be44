"""The words of a typed call, each with the part that it plays.

Chinese is listed in simplified characters. `SIMPLIFY` and `PINYIN` map the other spellings to them.
"""

from enum import Enum, auto
from typing import NamedTuple


class Part(Enum):
    """What a word does in a call."""

    NUMBER = auto()  # a count, a face or a stake
    COUNT = auto()  # only ever a count: "a pair"
    HEADS = auto()  # a count, as many as there are players: 人头
    FACE = auto()  # only ever a face: "fours"
    A = auto()  # "a six", "a liar", and the ace in "three A"
    TIMES = auto()  # between the count and the face
    PLURAL = auto()  # after a face
    PLUS = auto()  # before a step up from the standing bid
    MORE = auto()  # after one
    ZHAI = auto()
    FEI = auto()  # the notation's own mark, which always leaves zhai
    WILD = auto()  # says that ones are wild for this bid, which leaves zhai if need be
    REVERSE = auto()
    CHALLENGE = auto()
    LIAR = auto()  # a challenge, as an accusation
    DOUBT = auto()  # a challenge, as disbelief
    CALL = auto()  # a challenge, or the lead into a bid
    OPEN = auto()  # the same
    TARGET = auto()  # whom a challenge is aimed at
    FOR = auto()  # before a stake
    UNIT = auto()  # after one
    BACK = auto()  # before the number of bids to open
    BIDS = auto()  # after it
    BOTH = auto()
    ALL = auto()
    SERIAL = auto()  # several bids are opened; other words say how many
    EXACT = auto()
    ACCEPT = auto()
    DOUBLE = auto()
    SURRENDER = auto()
    MINUS = auto()
    NOT = auto()  # nothing with one of these is a call
    SPEAKER = auto()  # filler, but "I bluff" accuses nobody
    FILLER = auto()
    PAUSE = auto()  # punctuation
    UNKNOWN = auto()


class Word(NamedTuple):
    part: Part
    value: int = 1


SIMPLIFY = str.maketrans(
    "個箇兩倆貳參叄陸點隻顆斉齋齊轉飛開殺碼烏鴉鳥剛騙話講對麼紅認掛賭罰來囉嘍嗎別沒無準係說後盃謊衹"
    "彈連頭輸慫雙們調棄數純搶質場環負報説",
    "个个两俩贰叁叁陆点只颗斋斋斋转飞开杀码乌鸦鸟刚骗话讲对么红认挂赌罚来啰喽吗别没无准系说后杯谎只"
    "弹连头输怂双们调弃数纯抢质场环负报说",
)

_PINYIN = (
    "yi 一, er 二, liang 两, lia 俩, san 三, si 四, wu 五, liu 六, qi 七, ba 八, jiu 九, shi 十,"
    "yao 幺, ge 个, dian 点, zhai 斋, zhuan 转, fei 飞, po 破, bu 不, xin 信, kai 开, sha 杀,"
    "pi 劈, zhua 抓, tiao 跳, tong 通, quan 全, lian 连, shuang 双, fan 反, tan 弹, ma 码, bei 杯,"
    "wo 我, ni 你, jiao 叫, chui 吹, niu 牛, jie 接, shou 受, gang 刚, hao 好, ren 人, tou 头,"
    "xiang 降, shu 输, ya 鸦, jia 加"
)
PINYIN = {entry.split()[0]: entry.split()[1] for entry in _PINYIN.split(",")}
# Where one syllable has several characters, its neighbour settles which. "Kai ba" stays unclear:
# it is 开吧, "open them", as well as 开八, a stake of eight.
HOMOPHONES = {
    "头 ?降": "投降",
    "人 ?输": "认输",
    "五 ?鸦": "乌鸦",
    "(?<=[两三四五六七八九十0-9]) ?加": "家",
    "(?<=[开杀劈]) ?八(?! ?[码杯加家])": "八 八",
}

_WORDS = {
    Part.HEADS: "人头, 人头数",
    Part.A: "a",
    Part.TIMES: "x, *, ×, ✕, ✖, times, of, dice, die, dice showing, dice of,个, 颗, 粒, 只, 枚, 乘",
    Part.PLURAL: "s, es, 点",
    Part.PLUS: "+, plus, add, up, up by, raise by, raise it by, 加, 多, 加多, 再加",
    Part.MORE: "more",
    Part.ZHAI: "z, zai, jai, chai, turn 斋, fasting, no wilds, no wild, without wilds,"
    "pure, 纯, 纯的, 纯斋, 斋, 转斋, 叫斋, 斋的, 斋嘅, 摘, 栽",
    Part.FEI: "f",
    Part.WILD: "fly, flying, break 斋, no 斋, not 斋, with wilds,"
    "non 斋, nonzhai, non zai, non jai, non chai, non pure, nonpure, not pure, not zai,"
    "not jai, not chai, 不纯, 不纯的, 非纯, 唔纯, 不纯斋, 非纯斋,"
    "飞, 破斋, 飞斋, 不斋, 唔斋, 非斋, 没斋, 冇斋, 无斋",
    Part.REVERSE: "reverse, reversed, reverse it, bounce, bounced, bounce it, bounce back, rebound,"
    "反弹, 弹, 回弹, 弹回去, 反转, 反向, 逆转, 掉头, 调头",
    Part.CHALLENGE: "challenge, kill, split, reveal, dudo, lo dudo,"
    "show me, show em, open up, open them, open em,"
    "开, 杀, 劈, 开杀, 跳开, 跳杀, 跳劈, 抢开, 开盅, 开骰, 开牌, 起骰, 揭, 揭盅, 掀, 抓, 捉, 逮,"
    "抓盅, 捉盅, 掀盅, 起盅, 抓骰, 揭骰",
    Part.LIAR: "liar, liars, lie, lies, lying, bluff, bluffing, bullshit, bull shit, bull, bs,"
    "you liar, you lie, youre lying, you are lying, youre bluffing, you are bluffing,"
    "youre a liar, you are a liar, your bluff, the bluff, mentira, mentiroso, mentirosa,"
    "吹牛, 骗人, 大话, 讲大话, 说谎, 撒谎, 呃人, 吹水,"
    "你吹牛, 你骗人, 你讲大话, 你说谎, 你撒谎, 你呃人, 你吹水",
    Part.DOUBT: "doubt, dont believe, do not believe, 不信, 不相信, 唔信, 质疑",
    Part.CALL: "call",
    Part.OPEN: "open",
    Part.TARGET: "you, it, that, him, her, them, on that, on you,"
    "你, 他, 她, 佢, 上家, 你们, 他们, 你哋",
    Part.FOR: "for, stake, stakes, stake of, 赌, 罚",
    Part.UNIT: "drink, drinks, shot, shots, cup, cups, glass, glasses, sip, sips, penalty,"
    "penalties, beer, beers, 码, 杯, 杯酒, 口, 瓶",
    Part.BACK: "back, last, the last, 上, 前, 前面",
    Part.BIDS: "bids, players, people, 家, 人, 个人, 位",
    Part.BOTH: "both, both of you, both of them, 双",
    Part.ALL: "all, all of you, all of them, everyone, everybody, the table, the lot,"
    "通, 全, 全部, 所有人, 全场",
    Part.SERIAL: "serial, 连, 连环",
    Part.EXACT: "exact, exactly, exactly right, spot on, spoton, dead on, bang on, calza, calzo,"
    "刚好, 刚刚好, 正好, 恰好, 啱啱好, 不多不少",
    Part.ACCEPT: "accept, accepted, accept it, take it, 接受, 接, 受, 认",
    Part.DOUBLE: "double, doubled, double it, redouble, re double, counter, counter kill,"
    "counterkill, 反劈, 反, 反开, 反杀, 再劈, 再反劈, 加倍, 翻倍",
    Part.SURRENDER: "surrender, give up, give in, fold, concede, back out, me rindo,"
    "投降, 认输, 认怂, 放弃",
    Part.MINUS: "-, −, –, —, minus, negative, 负",
    Part.NOT: "no, not, never, dont, wont, cant, isnt, arent, aint, nope, cannot, non,"
    "不, 别, 没, 唔, 冇, 咪, 勿, 非, 未, 无",
    Part.SPEAKER: "i, ill, id, my, yo, 我",
    Part.FILLER: "will, would, lets, my call, my call is, my bid is, the bid, the last bid,"
    "bid, bet, say, think, guess, go, with, and,"
    "open with, start with, raise, raise to, raise it to, make it, there are, there is, theres,"
    "at least, atleast, then, so, well, ok, okay, um, uh, hmm, please, now, in all, total,"
    "on the table, thats, its, im calling, just, gonna, going to, want to, digo, hay,"
    "叫, 喊, 嗌, 报, 都, 猜, 估, 说, 要, 就, 那, 咁, 来, 有, 至少, 最少, 起码, 一共, 起叫, 加到,"
    "啦, 啊, 吧, 呀, 喇, 啰, 喽, 咯, 哦, 了, 咗, 嗯",
}

_FACES = (
    "ones, ace, aces, as, raven, ravens, r, rs, bird, birds, paco, pacos, ases, unos, bala, balas,"
    "幺, 么, 乌鸦, 鸦, 鸟, ⚀",
    "twos, deuce, deuces, doses, tonto, tontos, pato, patos, duque, duques, ⚁",
    "threes, trey, treys, treses, tren, trenes, trens, trica, tricas, ⚂",
    "fours, cuatros, cuadra, cuadras, quadra, quadras, cuarta, cuartas, ⚃",
    "fives, cincos, quina, quinas, kina, kinas, china, chinas, quinta, quintas, ⚄",
    "sixes, sixs, seises, sena, senas, cena, cenas, zena, zenas, sexta, sextas, ⚅",
    "sevens, eights, nines, tens, sietes",  # known, so that the refusal can say what is wrong
)

_COUNTS = {
    1: "an, single, a single, un, una",
    2: "pair, a pair, 俩, 一对, 孖",
    3: "triple, 仨",
    11: "once",  # Spanish. As a mere number it would make "once more" a step of eleven.
    12: "dozen, a dozen",
}

_SMALL = (
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,"
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen"
)
_TENS = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"
_SPANISH_SMALL = (
    "cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece,"
    "catorce, quince, dieciseis, diecisiete, dieciocho, diecinueve"
)
_SPANISH_TENS = "veinte, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa"
_CHINESE_DIGITS = ("一壹", "二两贰", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖")


def vocabulary() -> dict[str, Word]:
    words = {word: Word(part) for part, listed in _WORDS.items() for word in _each(listed)}
    numbers = _english_numbers() | _spanish_numbers() | _chinese_numbers()
    words |= {word: Word(Part.NUMBER, number) for word, number in numbers.items()}
    for count, listed in _COUNTS.items():
        words |= dict.fromkeys(_each(listed), Word(Part.COUNT, count))
    for face, listed in enumerate(_FACES, start=1):
        words |= dict.fromkeys(_each(listed), Word(Part.FACE, face))
    return words


def _each(words: str) -> list[str]:
    return [word.strip() for word in words.split(",")]


# Numbers in words go up to 99. Only a house rule puts more dice than that in play.


def _english_numbers() -> dict[str, int]:
    small = _each(_SMALL)
    numbers = {word: number for number, word in enumerate(small)}
    for tens, word in enumerate(_each(_TENS), start=2):
        numbers[word] = 10 * tens
        numbers |= {f"{word} {small[unit]}": 10 * tens + unit for unit in range(1, 10)}
    return numbers


def _spanish_numbers() -> dict[str, int]:
    numbers = {word: number for number, word in enumerate(_each(_SPANISH_SMALL))}
    units = {word: unit for word, unit in numbers.items() if 0 < unit < 10} | {"un": 1, "una": 1}
    for tens, word in enumerate(_each(_SPANISH_TENS), start=2):
        numbers[word] = 10 * tens
        stem = "veinti" if tens == 2 else f"{word} y "
        numbers |= {stem + name: 10 * tens + unit for name, unit in units.items()}
    return numbers


def _chinese_numbers() -> dict[str, int]:
    digits = {mark: n for n, marks in enumerate(_CHINESE_DIGITS, start=1) for mark in marks}
    decades = {"十": 10, "拾": 10, "廿": 20, "卅": 30}
    decades |= {f"{mark}十": 10 * n for mark, n in digits.items()}
    compound = {a + b: tens + unit for a, tens in decades.items() for b, unit in digits.items()}
    return {"零": 0} | digits | decades | compound

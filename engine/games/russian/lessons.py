"""The stacked deals by which the guide teaches this game. See `GameSpec.lessons`."""

LESSONS = (
    {
        "hands": "AS 9H 8D 6C 7C, KS 9S AD AC 10D",
        "moves": "exchange 6C 7C, keep, leave, AS, 9S, 8D, AD, AC, 9H, KH, 10D, QS, KS",
        "scores": [25, 25],
        "stock": "KH QS 6D 6S 8C",
    },
    {
        "hands": "JC JS 8D 6C AH, AC KD KS QD 10D",
        "dealer": 0,
        "moves": "keep, keep, take 6C, AC, JC, KD, 8D, KS, JS, QD, 7H, AH, 10D",
        "scores": [22, 23],
        "stock": "KH QS 6D 6S 8C",
    },
    {
        "hands": "QS 10S 9S 7S 6D, KD 9D AD AC 10C",
        "moves": "exchange 6D, keep, leave",
        "scores": [15, 20],
        "stock": "6S KH QH 8C 7C",
    },
    {
        "hands": "AH KS 8D 6C 7C, 8H AS AD AC 10D",
        "moves": "keep, keep, leave, AH, 8H, party",
        "scores": [1, 4],
        "stock": "KH QS 6D 6S 8C",
    },
)

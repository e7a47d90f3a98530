"""The stacked deals by which the guide teaches this game. See `GameSpec.lessons`."""

LESSONS = (
    {
        "hands": "7C 8C 9D 7S 8S, AC KC QD 10S 8H, AH KH AD 9S 10C",
        "moves": "fold, fold",
        "scores": [100, 100, 100],
        "extra": "JC JD JS QS KS",
    },
    {
        "hands": "AS KD 8D QH 9H, KS 9S AD AC 7C, 7S 10D JD KC 8C",
        "moves": "join, join, join, AS, 9S, 7S, KD, AD, 10D, AC, 8C, 9H, QH, 7C, KC, 8D, KS, JD",
        "scores": [100, 100, 100],
        "extra": "JC 9C JS QS 10S",
    },
    {
        "hands": "8C 9C 7D 8S 9S, 7C QC 10D 7S 8H, JD 8D 9D 10S 10C",
        "moves": "swap, join, fold, fold",
        "scores": [100, 100, 100],
        "extra": "AH QH AS KD JC",
    },
    {
        "hands": "AH KH QH JH AS, 8H KS 9S 7D 7C, 9H 7S 10D KC 8C",
        "moves": "rams, AH, 8H, 9H, KH, 7C, 8C, QH, 7D, 7S, JH, 9S, 10D, AS, KS, KC",
        "scores": [100, 100, 100],
        "extra": "JC 9C JS QS 10S",
    },
)

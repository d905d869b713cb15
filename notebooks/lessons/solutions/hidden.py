"""The cases that `ws-widget mark` adds to each check's own. Students' copies leave this out.

Each has the form of the cases in that check, in `course/`.
"""

HIDDEN = {
    "1.1": [(5, 12, 7), (7, 4, 11), (9, 9, 9), (3, 1, 6), (8, 5, 6)],
    "1.2": [(0.01, 0.5, 69), (0.25, 0.999, 25), (0.03, 0.8, 53), (0.7, 0.1, 1)],
    "1.3": [(["owl", "cub", "ram"], 3, 3), (["owl", "cub", "ram", "pig"], 3, 4)],
    "2.1": [(["cat", "dog", "ox"], 288), (["ox"], 40)],
    "2.2": [(6, 3_912), (7, 27_398), (10, 19_728_200)],
    "2.3": ["BIT ICE TEN", "ZZZZZ YYYYY XXXXX WWWWW VVVVV UUUUU", "QQQQ RRRR SSSS", "AB CD EF GH"],
    "3.1": [(3, 4, 81.0, 1.0, 3.0), (20, 50, 32.0, 1.0, 8.0), (8, 7, 5.0, 2.0, 2.0)],
    "3.2": [
        [("STONE", (2, 0), "E"), ("TON", (2, 1), "E"), ("COD", (1, 2), "S")],
        [("OAK", (0, 0), "SE"), ("ASH", (1, 1), "E"), ("BAY", (0, 1), "S"), ("ELM", (5, 0), "E")],
    ],
    "3.3": [["otter", "tiger", "horse", "sheep", "mouse", "goat", "hare"]],
    "4.1": ["309000600010082003000300004093005000060803040000700320200006000600940050005000407"],
    "4.2": ["530070000600195000098000060800060003400803001700020006060000280000419005000080079"],
    "4.3": [
        ("3469 46 146 789 46", "39 46 1 789 46", "The pair's digits leave every other cell."),
        ("5 28 258 29", "5 28 258 29", "Only a pair of cells with the same two rubs anything out."),
    ],
    "5.1": [("head", "tail"), ("four", "five"), ("one", "two")],
    "5.2": [("one", "two"), ("tea", "pot"), ("cold", "warm")],
    "5.3": ["cow", "warm"],
    "6.1": [(4, 6, 20, 324), (10, 3, 7, 150), (1, 9, 3, 9)],
    "6.2": ["FOX. .W.. ..L. ...S", "FOX. ..W. .L.. ...S"],
    "6.3": [("one", "two", 3, 17), ("fish", "bird", 2, 7), ("black", "white", 3, None)],
    "7.1": [4, 5, 6],
    "7.2": [("ABCDEF", "AB BC CD DE EF FA AD", 3), ("ABCD", "ABC BCD A D AD BC", 4)],
    "7.3": [(7, 40)],
}

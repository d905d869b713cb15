"""Words that the boards' captions share."""

WAYS = {
    "N": "upwards",
    "NE": "up and right",
    "E": "rightwards",
    "SE": "down and right",
    "S": "downwards",
    "SW": "down and left",
    "W": "leftwards",
    "NW": "up and left",
}

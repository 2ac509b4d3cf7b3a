"""The four attributes and their 23 skills."""

SKILLS_OF = {
    "Muscle": ("Break Down Door", "Climb", "Fight", "Pick Up Heavy Thing", "Throw"),
    "Zip": ("Dodge", "Drive Vehicle", "Fire Gun", "Jump", "Ride", "Run", "Swim"),
    "Smarts": (
        "Hide/Spot Hidden",
        "Identify Dangerous Thing",
        "Read",
        "Resist Fast-Talk",
        "See/Hear/Smell",
        "Set/Disarm Trap",
        "Track/Cover Tracks",
    ),
    "Chutzpah": ("Fast-Talk", "Pass/Detect Shoddy Goods", "Sleight of Hand", "Sneak"),
}
ATTRIBUTES = tuple(SKILLS_OF)
ATTRIBUTE_OF = {skill: attribute for attribute, skills in SKILLS_OF.items() for skill in skills}
SKILLS = tuple(ATTRIBUTE_OF)

BREAK_DOWN_DOOR = "Break Down Door"
DODGE = "Dodge"
FAST_TALK = "Fast-Talk"
FIGHT = "Fight"
FIRE_GUN = "Fire Gun"
RESIST = "Resist Fast-Talk"
SLEIGHT_OF_HAND = "Sleight of Hand"
SNEAK = "Sneak"
THROW = "Throw"

NICKNAMES = {
    nickname: skill
    for skill, nicknames in {
        BREAK_DOWN_DOOR: ("break", "break down", "bash", "smash"),
        "Pick Up Heavy Thing": ("lift", "pick up", "heave"),
        "Drive Vehicle": ("drive",),
        FIRE_GUN: ("fire", "shoot"),
        "Hide/Spot Hidden": ("hide", "spot", "spot hidden", "search"),
        "Identify Dangerous Thing": ("identify",),
        RESIST: ("resist",),
        "See/Hear/Smell": ("see", "hear", "smell", "listen", "sniff", "perceive"),
        "Set/Disarm Trap": (
            "trap",
            "set trap",
            "disarm",
            "disarm trap",
            "build",
            "mend",
            "fix",
            "repair",
        ),
        "Track/Cover Tracks": ("track", "cover tracks"),
        "Pass/Detect Shoddy Goods": ("shoddy", "shoddy goods", "detect", "pass shoddy goods"),
        SLEIGHT_OF_HAND: ("sleight", "steal", "pickpocket"),
    }.items()
    for nickname in nicknames
}

"""The most that a file may hold. docs/limits.md lists these for users."""

FILE_BYTES = 500_000
TEXT_CHARACTERS = 50_000
LINE_CHARACTERS = 300
NESTING = 12
VALUES = 20_000  # in one file, with every alias written out
LIST_ITEMS = 100
CHECKS = 200  # named in one challenge, by its approaches and its aids together
MODULE_CHAPTERS = 300  # a booklet is laid out whole, in memory
TABLE_CELLS = 2_000
MARKDOWN_MARKS = 3_000  # brackets, stars and the like in one text
IMAGES = 100  # in one file
IMAGE_BYTES = 100_000_000
IMAGE_PIXELS = 50_000_000
FILE_NAME_BYTES = 200

SUCCESSES = 40
FAILURES = 20
ROUNDS = 50
CHARACTERS = 12
DC = 50

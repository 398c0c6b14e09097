"""The words that the marker knows. It understands none: it only knows that they change no answer.

So no list here may hold a word that denies, doubts, corrects or compares, such as "not", "if",
"but", "wrong", "other" or "same". A remark with any word that is not listed goes to a person.
"""

import re
import unicodedata


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SMALL = _words(
    """a an the this that thats it its is are was be has have there here i my me we of in on at by
    for from to and with which so as because since all jest to sa w z i na od do bo wiec sie"""
)

# Beside a name or a number, these say whose paper it is.
FORM = _words(
    """name full first last surname student id number no nr index album login email e mail sheet
    code by from author signed my is puzzle homework for answers imie i nazwisko numer indeks
    indeksu albumu arkusz arkusza kod autor"""
)

COURTESY = (_SMALL | FORM) - {"no", "first", "last", "it", "its"} | _words(
    """hello hi dear good morning afternoon evening professor prof dr sir madam teacher thanks
    thank you your very much many regards best kind wishes sincerely yours cheers bye nice great
    day weekend fun enjoyed please find attached below late delay submission sent iphone
    phone date puzzles assignment end ps p s dzien dobry witam pozdrawiam
    pozdrowienia serdecznie dziekuje dzieki powazaniem data praca domowa odpowiedzi szanowny
    szanowna panie pani profesorze doktorze wyrazami szacunku milego dnia koniec"""
)

# What stands beside a yes or a no is a reason only if it has one of these.
PARITY = _words(
    """inversion inversions inv parity even odd sum mod invariant counted blank row inwersji
    inwersje suma parzysta nieparzysta parzyste nieparzyste parzystosc"""
)

ABOUT_PARITY = (_SMALL | PARITY) - {"for"} | _words(
    """total number count counting plus equals gives makes get got rows line
    empty gap space cell square tile tiles below above under top bottom second third distance home
    corner permutation sign board width one two three cycle cycles reason working liczba wiersz
    wierszu puste pole dolu"""
)

IN_FILE_NAMES = COURTESY | _words(
    """hw puzzlelib answer solution solutions final copy new v txt week group attempt
    assignsubmission pd zad zadanie zadania rozwiazanie rozwiazania grupa kopia
    jan feb mar apr may jun jul aug sep oct nov dec"""
)

ABOUT_PLANS = (COURTESY | _SMALL) | _words(
    """swap swaps move moves slide slides step steps tile tiles plan answer sequence order grid
    board optimal shortest fewest minimum minimal possible sorted sorts solved solves done
    finished total length half manhattan sum distance lower bound meets matches equals found used
    using takes needs checked hand search bfs ida star solver can could think zamiany ruchy
    odpowiedz rozwiazanie optymalne optymalnie najkrotsze razem gotowe solution solutions
    rozwiazania"""
)


def unaccented(text: str) -> str:
    """Without the capitals and accents that people leave out."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l").replace("ø", "o"))
    # Class 1 is a stroke through a letter, which crosses it out or makes "=" into "≠".
    return "".join(letter for letter in letters if unicodedata.combining(letter) <= 1)


def folded(text: str) -> list[str]:
    """The words and the numbers of a text."""
    return re.findall(r"\d+|[^\W\d_]+", unaccented(text))


def all_among(known: frozenset[str], text: str) -> bool:
    """Whether every word is known. Numbers are for the caller to judge."""
    words = folded(re.sub("['’]", "", text))
    return all(word in known or word.isdecimal() for word in words)

"""Lists what is missing or unsound in Qt translation files: completeness.py FOLDER CODE..."""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%\d|%n|\{[a-z:]+\}")
MNEMONIC = re.compile(r"&(?![a-z]+;)[^\s&]")
# For each language, whether each plural form must show the number. The French singular serves 0 as well as 1.
PLURAL_FORMS = {"en": [False, True], "de": [False, True], "fr": [True, True]}


def edges(text):
    return text[:1].isspace(), text[-1:].isspace()


def form_fault(source, text, shows_number):
    if not text.strip():
        return "is empty"
    wanted, found = set(PLACEHOLDER.findall(source)), set(PLACEHOLDER.findall(text))
    if found != wanted and (shows_number or found != wanted - {"%n"}):
        return f"differs in the placeholders {' '.join(sorted(found ^ wanted))}"
    if edges(text) != edges(source):
        return "differs in the space at its start or end"
    if len(MNEMONIC.findall(text)) != len(MNEMONIC.findall(source)):
        return "differs in its & mnemonic"
    return None


def message_fault(message, code):
    source, translation = message.findtext("source"), message.find("translation")
    if translation is None or translation.get("type") == "unfinished":
        return "is not translated"
    if message.get("numerus") != "yes":
        return form_fault(source, translation.text or "", True)
    forms = [form.text or "" for form in translation.findall("numerusform")]
    if len(forms) != len(PLURAL_FORMS[code]):
        return f"has {len(forms)} plural forms, not {len(PLURAL_FORMS[code])}"
    return next(filter(None, (form_fault(source, *pair) for pair in zip(forms, PLURAL_FORMS[code]))), None)


def faults(path, code):
    if not path.exists():
        return [f"{path.name} is missing"]
    messages = ElementTree.parse(path).findall("context/message")
    if not messages:
        return [f"{path.name} holds no strings"]
    found = ((message.findtext("source"), message_fault(message, code)) for message in messages)
    return [f"{path.name}: {source!r} {fault}" for source, fault in found if fault]


def main(folder, first_code, *codes):
    found = [fault for code in (first_code, *codes) for fault in faults(Path(folder, f"biggame_{code}.ts"), code)]
    for fault in found:
        print(fault, file=sys.stderr)
    if found:
        sys.exit(f"Faults: {len(found)}. Run scripts/update-translations, and mend them in translations/.")
    print("The translations are complete.")


if __name__ == "__main__":
    main(*sys.argv[1:])

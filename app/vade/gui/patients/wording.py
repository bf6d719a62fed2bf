"""How a record's dates and its patient's age are worded."""

from datetime import date

from vade.gui.language import dated
from vade.translation import tr, trn
from vade.workspaces.patients.interface import same_name, stated_age
from vade.workspaces.patients.record.model import Record


def day(when: date | None) -> str:
    return dated(date(when.year, when.month, when.day)) if when else tr("undated")


def capitalised(name: str) -> str:
    """But not "eGFR" or "pH"."""
    return name[0].upper() + name[1:] if name[:2].islower() else name


def age(born: date, on: date) -> str:
    months = (on.year - born.year) * 12 + on.month - born.month - (on.day < born.day)
    if months >= 24:
        return trn("{n} year", "{n} years", months // 12)
    if months >= 2:
        return trn("{n} month", "{n} months", months)
    return trn("{n} day", "{n} days", (on - born).days)


def described(record: Record, today: date) -> str:
    """A birth date that can be read two ways gives both ages, unless they agree."""
    person = record.person
    births = sorted((born for born in (person.born, person.or_born) if born), reverse=True)
    end = person.died or today
    ages = list(dict.fromkeys(age(born, end) for born in births if born <= end))
    if len(ages) > 1:
        parts = [tr("{younger} to {older}").format(younger=ages[0], older=ages[1])]
    elif ages:
        parts = ages
    elif stated := person.age:
        parts = [
            tr("{age} in a note ({date})").format(age=stated_age(stated), date=day(stated.when))
        ]
    else:
        parts = [tr("Age not in the record")]
    parts += {"female": [tr("female")], "male": [tr("male")]}.get(person.sex, [])
    if person.died:
        parts.append(tr("died {date}").format(date=day(person.died)))
    if len(set(births)) == 1:
        parts.append(tr("born {date}").format(date=day(births[0])))
    if person.name and not same_name(person.name, record.patient.name):
        parts.append(tr("named {name} in the files").format(name=person.name))
    return " · ".join(parts)

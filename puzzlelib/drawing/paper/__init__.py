"""The name under which nbconvert's settings know our step of an export."""

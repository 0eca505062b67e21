"""Reports for people who will install nothing.

`contents` and `sheet` say what is in one, as `blocks`; `page`, `markdown` and `bbcode` write them.
"""

{# Each list has a definition of its own, so that it starts at its own number. #}
<w:numbering {{ main|safe }}>
{% for list in lists %}
<w:abstractNum w:abstractNumId="{{ loop.index }}">
<w:multiLevelType w:val="multilevel"/>
{% for depth in range(list.depth + 1) %}
<w:lvl w:ilvl="{{ depth }}">
{% if list.start is none %}
<w:numFmt w:val="bullet"/><w:lvlText w:val="•"/>
{% else %}
<w:start w:val="{{ list.start }}"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%{{ depth + 1 }}."/>
{% endif %}
<w:lvlJc w:val="left"/><w:pPr><w:ind w:left="{{ list.indent }}" w:hanging="{{ list.hanging }}"/></w:pPr>
</w:lvl>
{% endfor %}
</w:abstractNum>
{% endfor %}
{% for list in lists %}
<w:num w:numId="{{ loop.index }}"><w:abstractNumId w:val="{{ loop.index }}"/></w:num>
{% endfor %}
</w:numbering>

{% macro paragraph(name, before=0, after=0, first="", last="", look="", is_shaded=true) %}
<w:style w:type="paragraph" w:styleId="{{ name.title().replace(' ', '').replace('Html', 'HTML') }}">
<w:name w:val="{{ name }}"/><w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr>
{{ first|safe }}
{# Word prints no page colour unless it is asked to, so pale type brings its own ground. #}
{% if is_coloured and is_shaded %}
<w:shd w:val="clear" w:color="auto" w:fill="{{ colours.paper }}"/>
{% endif %}
{% if name == "footer" %}
<w:tabs><w:tab w:val="right" w:pos="{{ sheet[0] - 2 * margin }}"/></w:tabs>
{% endif %}
<w:spacing w:before="{{ (before * em)|int }}" w:after="{{ (after * em)|int }}"/>
{{ last|safe }}
</w:pPr>
<w:rPr>{{ look|safe }}</w:rPr>
</w:style>
{% endmacro %}
{% macro lines(width, sides, space=3) %}
{% for side in sides %}
<w:{{ side }} w:val="single" w:sz="{{ width }}" w:space="{{ space }}" w:color="{{ colours.ink }}"/>
{% endfor %}
{% endmacro %}
{% macro table(name, padding, is_ruled=false) %}
<w:style w:type="table" w:styleId="{{ name.replace(' ', '') }}">
<w:name w:val="{{ name }}"/>
<w:tblPr>
{% if is_ruled %}
<w:tblBorders>{{ lines(6, ("top", "left", "bottom", "right", "insideH", "insideV"), 0) }}</w:tblBorders>
{% endif %}
<w:tblCellMar><w:left w:w="{{ padding }}" w:type="dxa"/><w:right w:w="{{ padding }}" w:type="dxa"/></w:tblCellMar>
</w:tblPr>
{% if is_coloured %}
<w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{{ colours.paper }}"/></w:tcPr>
{% endif %}
</w:style>
{% endmacro %}
{% set fixed = '<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas" w:cs="Consolas"/>' %}
<w:styles {{ main|safe }}>
<w:docDefaults>
<w:rPrDefault><w:rPr>
<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/>
{# Left automatic, black follows a reader's own high-contrast colours. #}
<w:color w:val="{{ colours.ink if is_coloured else 'auto' }}"/>
<w:sz w:val="{{ 2 * paper.points }}"/><w:szCs w:val="{{ 2 * paper.points }}"/>
<w:lang w:val="{{ language }}"/>
</w:rPr></w:rPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>
{% for level in range(1, 7) %}
{{ paragraph("heading %d" % level, 0.7, 0.3, "<w:keepNext/><w:keepLines/>", '<w:outlineLvl w:val="%d"/>' % (level - 1), '<w:b/><w:sz w:val="%d"/>' % (2 * paper.heading_points(level))) }}
{% endfor %}
{{ paragraph("Body Text", after=0.4) }}
{{ paragraph("Legend", 0.4, 0.4) }}
{{ paragraph("caption", 0.4, 0.3, "<w:keepNext/>", look="<w:b/>") }}
{{ paragraph("Note", after=0.6, first="<w:keepLines/><w:pBdr>"|safe + lines(18, ("top", "left", "bottom", "right")) + "</w:pBdr>"|safe, look="<w:b/>") }}
{{ paragraph("Quote", after=0.4, first="<w:pBdr>"|safe + lines(18, ("left",)) + "</w:pBdr>"|safe) }}
{{ paragraph("HTML Preformatted", after=0.4, look=fixed) }}
{% for name in ("List Bullet", "List Number", "List Continue") %}
{{ paragraph(name, after=0.25 if paper.points >= 18 else 0.05) }}
{% endfor %}
{{ paragraph("Table Text", 0.15, 0.15, is_shaded=false) }}
{{ paragraph("Table Heading", 0.15, 0.15, look="<w:b/>", is_shaded=false) }}
{{ paragraph("Square", last='<w:jc w:val="center"/>', is_shaded=false) }}
{{ paragraph("Corner", 0.05, last='<w:ind w:left="%d"/>' % (em // 5), is_shaded=false) }}
{{ paragraph("Gap", look='<w:sz w:val="12"/>', is_shaded=false) }}
{{ paragraph("footer", look='<w:sz w:val="%d"/>' % (2 * paper.foot_points)) }}
<w:style w:type="character" w:styleId="Code"><w:name w:val="HTML Code"/><w:rPr>{{ fixed|safe }}</w:rPr></w:style>
<w:style w:type="character" w:styleId="RunningTitle"><w:name w:val="Running Title"/></w:style>
{{ table("Table Grid", em // 4, is_ruled=true) }}
{% for name in ("Puzzle Grid", "Puzzle Part", "Illustration") %}
{{ table(name, 0) }}
{% endfor %}
</w:styles>

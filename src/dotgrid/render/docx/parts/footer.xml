<w:ftr {{ main|safe }}>
<w:p>
<w:pPr><w:pStyle w:val="Footer"/></w:pPr>
{% if is_key %}
<w:r><w:rPr><w:b/><w:lang w:val="{{ own_language }}"/></w:rPr><w:t xml:space="preserve">{{ say("Keep separate") }}{{ ". " if name }}</w:t></w:r>
{% endif %}
{% if name %}
<w:r><w:rPr><w:rStyle w:val="RunningTitle"/></w:rPr><w:t>{{ name }}</w:t></w:r>
{% endif %}
<w:r><w:tab/></w:r>
<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>
</w:p>
</w:ftr>

<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
{% for part in ("styles", "numbering", "settings") %}
<Relationship Id="{{ part }}" Type="{{ relations }}/{{ part }}" Target="{{ part }}.xml"/>
{% endfor %}
{% for _ in stretches %}
<Relationship Id="footer{{ loop.index }}" Type="{{ relations }}/footer" Target="footer{{ loop.index }}.xml"/>
{% endfor %}
{% for address in addresses %}
<Relationship Id="link{{ loop.index }}" Type="{{ relations }}/hyperlink" Target="{{ address }}" TargetMode="External"/>
{% endfor %}
</Relationships>

format: 2
name: foster-3
title: Foster's third system
about: Failing a sound five-card major, a four-card minor with a sure trick. It calls as the first system does.
extends: foster-1

examples: |
  86.Q9753.74.AK72   1C
  863.Q9753.74.AK7   P

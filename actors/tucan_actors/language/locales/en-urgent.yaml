urgent-general: This may be an emergency. Call your emergency number, such as 911 or 112, now. Do not wait for the clinic.
urgent-self-harm: >-
  I am sorry that things are so hard. If a life may be in danger, call your emergency number, such as 911 or 112, now.
  A crisis line answers day and night: 988 in the US and Canada, 116 123 in the UK and Ireland. Please stay with someone.

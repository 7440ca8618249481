supervisor-part-not-understood: 'Nicht erledigt: „{part}“. Diesen Teil habe ich nicht verstanden; bitte formulieren Sie ihn anders.'
supervisor-part-refused: 'Abgelehnt: „{part}“. {why}'
supervisor-part-failed: 'Fehlgeschlagen: „{part}“. {why}'
supervisor-part-not-tried: 'Nicht versucht: „{part}“, denn der Teil davor wurde nicht erledigt.'
supervisor-part-needs-patient: 'Nicht erledigt: „{part}“. Bitte fragen Sie noch einmal und nennen Sie den Patienten.'
supervisor-part-ask-again: 'Ihre nächste Antwort gilt der letzten Frage unten; bitten Sie danach noch einmal um „{part}“.'
supervisor-too-many-parts: Eine Anfrage kann höchstens {most} Teile haben. Bitte fragen Sie nach weniger auf einmal.
supervisor-not-for-a-model: Darum kann nur der Benutzer selbst bitten, mit eigenen Worten.

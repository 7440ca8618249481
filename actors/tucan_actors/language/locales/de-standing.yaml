standing-fhir: Die Quelle der Akte
standing-visit: Offener Besuch
standing-workflow: Vorschläge
standing-stored: "Die Akte liegt in TUCAN und wurde zuletzt {when} geändert. Sie hat {total} Ressourcen: {counts}."
standing-mirrored: "Die Akte stammt aus dem Praxissystem, gelesen {when}. Sie hat {total} Ressourcen: {counts}."
standing-no-visit: Es ist kein Besuch offen.
standing-proposal: "- {what} (bis {until}, ID {id})"
standing-how-to-approve: Zum Freigeben wiederholen Sie den Auftrag, oder senden Sie die ID mit der Freigabe.
standing-no-proposal: Aus dieser Sitzung wartet für diese Akte nichts auf Freigabe.

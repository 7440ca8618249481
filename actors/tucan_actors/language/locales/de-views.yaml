views-other-records: "Zu dieser Person gibt es weitere Akten, deren Inhalt hier fehlt: {records}."

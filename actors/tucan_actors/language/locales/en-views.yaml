views-other-records: "This person has other records, whose facts are not in this chart: {records}."

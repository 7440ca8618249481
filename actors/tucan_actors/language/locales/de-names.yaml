may-be-it: Möglicherweise unter anderem Namen
not-found-else: "Davon abgesehen wurde{during} kein Eintrag zu {term} gefunden unter: {where}."
no-result-else: Davon abgesehen ist{during} kein Ergebnis für {test} erfasst.
later-like: "Später, unter einem anderen Namen als {test}"
before-that: "Davor:"
wider-name: Unter einem weiteren Begriff, der es einschließen kann
not-named: "{where}: möglicherweise unter anderem Namen, denn kein Eintrag heißt „{term}“{during}."

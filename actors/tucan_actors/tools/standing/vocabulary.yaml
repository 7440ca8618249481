chart_source:
  keys: &source >-
    how fresh|current|recent is this|the|her|his chart|record|data, how up to date is this|the|her|his chart|record|data,
    is this|the|her|his chart|record|data up to date, chart|data source|freshness|revision, source of this|the|her|his chart|data,
    chart|record|data last updated|synced|refreshed|changed, chart|record|data come|comes from, how many resources,
    how many records|entries are in this|the|her|his chart, resource counts
  needs: *source
  words: where, when, this, chart, record, 's, in, by type, was, does
visit_status:
  keys: &visit >-
    is there a|an visit|encounter open, is there an open|active visit|encounter, is a|the|her|his visit|encounter still|_ open,
    have an open|active visit|encounter, any open visit|encounter, visit|encounter in progress
  needs: *visit
  words: right now, now, currently, today, still
open_proposals:
  keys: &proposals >-
    waiting for|on my|_ approval, awaiting|awaits|pending|needs my|_ approval, pending|open|outstanding|unapproved proposal,
    proposal are|is open|pending|waiting, left to approve, anything to approve
  needs: *proposals
  words: still, anything, list, right now, now

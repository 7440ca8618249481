"""`tucan eval`: labelled cases, the clinic that they are about, and their scorer."""

# Model-labelled. How 1/5 is read, by the beginning of the clinic's time zone. The longest beginning counts.
month: >-
  US/ America/New_York America/Chicago America/Denver America/Los_Angeles America/Phoenix America/Anchorage America/Adak
  America/Boise America/Detroit America/Indiana America/Kentucky/ America/Louisville America/Menominee America/Juneau
  America/Metlakatla America/Nome America/North_Dakota/ America/Sitka America/Yakutat Pacific/Honolulu
day: >-
  Europe/ Australia/ Africa/ Pacific/Auckland Atlantic/Canary Atlantic/Reykjavik Asia/Kolkata Asia/Calcutta Asia/Karachi
  Asia/Dhaka Asia/Dubai Asia/Jakarta Asia/Singapore Asia/Kuala_Lumpur Asia/Bangkok Asia/Ho_Chi_Minh Asia/Jerusalem
  America/Mexico_City America/Sao_Paulo America/Argentina/ America/Bogota America/Lima America/Santiago
either: Europe/Budapest Europe/Vilnius Africa/Johannesburg Africa/Nairobi

# ISO 4217 codes, with their minor digits and what people call them. A shared word means the first that has it,
# unless the clinic bills in another of them.
USD: {digits: 2, words: [$, us$, dollar, dollars, bucks]}
CAD: {digits: 2, words: [$, c$, dollar, dollars]}
AUD: {digits: 2, words: [$, a$, dollar, dollars]}
NZD: {digits: 2, words: [$, dollar, dollars]}
SGD: {digits: 2, words: [$, dollar, dollars]}
MXN: {digits: 2, words: [$]}
EUR: {digits: 2, words: [€, euro, euros]}
GBP: {digits: 2, words: [£, pound, pounds]}
CHF: {digits: 2, words: [franc, francs]}
INR: {digits: 2, words: [₹, rupee, rupees]}
JPY: {digits: 0, words: [¥, yen]}
SEK: {digits: 2}
NOK: {digits: 2}
DKK: {digits: 2}
PLN: {digits: 2}
BRL: {digits: 2}
ZAR: {digits: 2}

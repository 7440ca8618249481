"""The local stack: NATS, PostgreSQL and the actors as processes under TUCAN_HOME."""

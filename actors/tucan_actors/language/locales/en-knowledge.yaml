knowledge-type: Clinic knowledge
knowledge-publish: Publish “{title}” to the clinic's knowledge ({count} passages).
knowledge-published: Published “{title}” to the clinic's knowledge.
knowledge-tags: "Tags: {tags}."
knowledge-retire: Retire {what}, which no search will find again.
knowledge-retired: Retired {what}.
knowledge-dropped: "Repeated paragraphs that were dropped ({count}):"
knowledge-already: This text is published already, as “{title}”.
knowledge-unknown: No published document has that title or reference.

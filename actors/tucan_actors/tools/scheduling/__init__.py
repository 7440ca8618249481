"""The tools of the calendar."""

from tucan_actors.tools.scheduling import absences, booking, changing, days, hours, matching

TOOLS = (
    *(booking.book_appointment, booking.find_slots, booking.hold_slot, booking.release_hold),
    *(changing.move_appointment, changing.cancel_appointment, changing.check_in, changing.mark_no_show),
    *(matching.match_booking, days.practitioner_day, days.who_to_rebook),
    *(absences.add_absence, absences.remove_absence, absences.list_absences),
    *(hours.set_hours, hours.working_hours, hours.set_appointment_type, hours.appointment_types),
)

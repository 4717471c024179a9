-- Reports read this view instead of the table. Each row is a change of one term's premium from effective_date on.
create view report_premium_movement as
select currency, term_start, term_end, effective_date, term_count, amount, rate_change, recorded_at
from premium_movement;

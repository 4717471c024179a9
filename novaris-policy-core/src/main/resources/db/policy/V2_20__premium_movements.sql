-- Reports read premium_movement instead.
drop index change_for_reports;

create table premium_movement (
    id bigint primary key,
    change_id bigint not null,
    currency varchar not null,
    term_start date not null,
    term_end date not null,
    effective_date date not null,
    term_count integer not null,
    amount numeric(24, 4) not null,
    rate_change numeric(24, 4) not null,
    recorded_at timestamp with time zone not null,
    constraint movement_change foreign key (change_id) references stored_change (id),
    constraint movement_within_term check (term_start <= effective_date and effective_date < term_end),
    constraint movement_term_count check (term_count between -1 and 1)
);

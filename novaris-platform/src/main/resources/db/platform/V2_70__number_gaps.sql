-- The ranges of claim numbers that restores have skipped. The launcher runs this script too, on a restored database.
create table if not exists number_gap (
    first_number bigint primary key,
    last_number bigint not null,
    constraint number_gap_range check (first_number between 1 and last_number)
);

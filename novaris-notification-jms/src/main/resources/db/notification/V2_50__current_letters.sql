alter table stored_mail drop constraint mail_status;
alter table stored_mail add constraint mail_status
    check (status in ('PENDING', 'SENT', 'HELD', 'FAILED', 'NO_ADDRESS', 'DISCARDED', 'WITHDRAWN'));

alter table stored_mail add column changed_at timestamp with time zone
    default timestamp with time zone '2000-01-01 00:00:00+00' not null;

alter table stored_mail add column unanswered_attempts integer default 0 not null;
alter table stored_mail add constraint mail_unanswered_attempts check (unanswered_attempts >= 0);
-- It was not recorded whether pending mail was in flight, so it may have arrived.
update stored_mail set unanswered_attempts = 1 where status = 'PENDING';

create table template_activation (
    name varchar primary key,
    first_event_id bigint not null check (first_event_id >= 0)
);
insert into template_activation (name, first_event_id) values
    ('policy.issued', 0), ('policy.endorsed', 0), ('policy.cancelled', 0), ('policy.reinstated', 0),
    ('policy.renewed', 0), ('claim.registered', 0), ('claim.paid', 0), ('claim.closed', 0);
-- A template that an operator added has been in use since its first e-mail.
insert into template_activation (name, first_event_id)
    select type, min(id) from stored_mail where type not in (select name from template_activation) group by type;
-- Voids from before this upgrade get no letter.
insert into template_activation (name, first_event_id)
    select 'claim.voided', (select coalesce(max(id), 0) + 1 from stored_event) from (values (1)) as one (id)
    where 'claim.voided' not in (select name from template_activation);

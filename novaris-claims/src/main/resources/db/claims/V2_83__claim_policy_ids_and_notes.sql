-- policy_id is null while the claim is unmatched. policy_number remains as a report field that is versioned by time.
alter table stored_claim add column policy_id bigint;
update stored_claim
set policy_id = (select p.id from stored_policy p where p.policy_number = stored_claim.policy_number)
where policy_version > 0;
alter table stored_claim add constraint claim_policy foreign key (policy_id) references stored_policy (id);
alter table stored_claim add constraint claim_matched_policy check ((policy_id is null) = (policy_version = 0));

-- The free text of claim events, which refer to it by id. ClaimEventUpgrade moves it here from the stored events.
create table claim_note (
    id bigint primary key,
    claim_id bigint not null,
    content varchar not null,
    constraint note_claim foreign key (claim_id) references stored_claim (id)
);

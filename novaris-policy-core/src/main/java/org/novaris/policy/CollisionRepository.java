package org.novaris.policy;

import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.Find;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import java.util.List;

/** The queries for {@link StoredCollision}. */
@Repository
interface CollisionRepository {
    @Find
    @OrderBy("id")
    CursoredPage<StoredCollision> findOldestFirst(PageRequest pageRequest);

    @Query("select policyKey from StoredCollision")
    List<String> findPolicyKeys();
}

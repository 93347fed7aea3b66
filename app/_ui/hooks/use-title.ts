import { useEffect } from "react";

const APP_TITLE = "Corner Office";

/** Names the tab while the component is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    const before = document.title || APP_TITLE;
    document.title = title;
    // Next puts the layout's title back when its metadata hydrates, and after a navigation.
    const keeper = new MutationObserver(() => {
      if (document.title === APP_TITLE) document.title = title;
    });
    keeper.observe(document.head, { subtree: true, childList: true, characterData: true });
    return () => {
      keeper.disconnect();
      if (document.title === title) document.title = before;
    };
  }, [title]);
}

import {
  addMenuEntry,
  listMenuAncestors,
  listMenuChildren,
  moveMenuEntry,
  removeMenuEntries,
  restoreMenu,
  searchMenus,
  updateMenuEntry,
} from '@tw/contract-office';
import { staffAction, staffQuery } from '../../staff-calls';

export const useChildren = staffQuery(listMenuChildren);
export const useMenuSearch = staffQuery(searchMenus);
export const useAncestors = staffQuery(listMenuAncestors);

// The sidebar is read with the viewer.
export const useAddEntry = staffAction(addMenuEntry, 'Viewer');
export const useUpdateEntry = staffAction(updateMenuEntry, 'Viewer');
export const useRemoveEntries = staffAction(removeMenuEntries, 'Viewer');
export const useMoveEntry = staffAction(moveMenuEntry, 'Viewer');
export const useRestoreMenu = staffAction(restoreMenu, 'Viewer');
